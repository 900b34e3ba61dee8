// Says things aloud, for someone who cannot read them. A phone allows that only after a tap.

export const canSpeak = Boolean(window.speechSynthesis);

export function sayAloud(words, language = document.documentElement.lang) {
  if (!canSpeak) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = language;
  utterance.rate = 0.9;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
