export default function ShelfTools() {
  return null;
}
