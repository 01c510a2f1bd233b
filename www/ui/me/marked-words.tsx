export default function MarkedWords() {
  return null;
}
