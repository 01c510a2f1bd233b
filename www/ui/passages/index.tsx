import { lazy, useApp } from "../../app";
import { SAMPLE } from "../../app/reading";

const Strip = lazy(() => import("./strip"));

/** The sample has no strip, since that needs the whole engine, which a first visit should not wait for. */
export default function PassageStrip() {
  const analyzed = useApp().analyzed.value;
  return analyzed?.analysis && analyzed.text !== SAMPLE.text ? <Strip /> : null;
}
