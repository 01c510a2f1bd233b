import { useApp } from "../../app";
import { test } from "../../messages/test";
import { ShortAnswer } from "../kit/action";
import { parseSize } from "./typed";

export default function KnownSize() {
  const app = useApp();
  return (
    <ShortAnswer
      label={test.sizeLabel}
      button={test.useSize}
      inputMode="numeric"
      onSubmit={(typed) => app.addResult("size", { vocabularySize: parseSize(typed) })}
    />
  );
}
