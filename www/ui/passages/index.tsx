export default function PassageStrip() {
  return null;
}
