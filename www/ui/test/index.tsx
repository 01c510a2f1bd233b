export default function TestScreen() {
  return null;
}
