export default function WordsToLearn() {
  return null;
}
