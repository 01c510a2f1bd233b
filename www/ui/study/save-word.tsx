import type { CardProps } from "../reader/word-popover";

const SaveWord: (props: CardProps) => null = () => null;
export default SaveWord;
