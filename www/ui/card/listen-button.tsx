import { useEffect, useState } from "preact/hooks";
import { card } from "../../messages/card";

const SPEECH_RATE = 0.85;

/** An English voice on this device. Any other would send the word to a server. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter(
    ({ localService, lang }) => localService && /^en\b|^en_/i.test(lang),
  );
  return (
    usable.find((voice) => voice.default) ??
    // Apple lists its joke voices first, all as en-US; Samantha and Daniel are its plain ones.
    usable.find(({ name }) => /^(Samantha|Daniel)\b/.test(name)) ??
    usable.find(({ lang }) => /^en.(US|GB)$/i.test(lang)) ??
    usable[0]
  );
}

/** Says a word aloud. Shows nothing on a device that has no English voice of its own. */
export function ListenButton({ word }: { word: string }) {
  const [voice, setVoice] = useState(localVoice);
  useEffect(() => {
    // Browsers list their voices a moment after they are first asked.
    const listening = new AbortController();
    const update = () => setVoice(localVoice());
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", update, listening);
    update();
    return () => listening.abort();
  }, []);
  if (!voice) return null;

  function speak() {
    const utterance = new SpeechSynthesisUtterance(word);
    Object.assign(utterance, { voice, lang: voice!.lang, rate: SPEECH_RATE });
    speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  }

  return (
    <button class="card-listen" aria-label={card.listenTo(word)} onClick={speak}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M2 6v4h2.5L8 13V3L4.5 6zM10.5 5.7a3.2 3.2 0 0 1 0 4.6M12.4 3.6a6 6 0 0 1 0 8.8" />
      </svg>
      {card.listen}
    </button>
  );
}
