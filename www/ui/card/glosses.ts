import type { GlossLoader } from "../reader/passage";

const loadGlosses: GlossLoader = async () => [];
export default loadGlosses;
