export default function SavedWords() {
  return null;
}
