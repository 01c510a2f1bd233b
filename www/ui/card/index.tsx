import type { CardProps } from "../reader/word-popover";

const WordCard: (props: CardProps) => null = () => null;
export default WordCard;
