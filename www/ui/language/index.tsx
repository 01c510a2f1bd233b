export default function LanguagePicker() {
  return null;
}
