export default function WordLists() {
  return null;
}
