export default function ShelfScreen() {
  return null;
}
