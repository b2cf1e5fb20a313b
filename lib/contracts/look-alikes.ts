import unhomoglyph from "unhomoglyph";

/** The same for any two names that can be mistaken for each other, by Unicode's confusables (UTS #39). */
export function skeletonOf(name: string): string {
  return unhomoglyph(name.normalize("NFKD")).normalize("NFD");
}

function inAnyCase(name: string): string[] {
  const lower = name.toLowerCase();
  return [name, lower, lower.replace(/^./u, (first) => first.toUpperCase()), name.toUpperCase()];
}

/** Capitals don't tell usernames apart, so a name that passes for `Maria` passes for `maria` too. */
export function skeletonsInAnyCase(name: string): string[] {
  // A Greek capital Mu looks like M, though its small letter looks nothing like m.
  const asRead = name.replace(/\P{ASCII}/gu, skeletonOf);
  return [...new Set([name, asRead].flatMap(inAnyCase).map(skeletonOf))];
}

/** What the seat of someone who has gone is called, in each language. A test keeps it in step with the messages. */
const RESERVED = [
  ["Deleted player", "Removed player"],
  ["Cuenta eliminada", "Persona retirada"],
  ["Compte supprimé", "Personne retirée"],
  ["Gelöschtes Konto", "Entfernte Person"],
  ["Conta excluída", "Pessoa removida"],
  ["मिटाया गया खाता", "हटाया गया खिलाड़ी"],
  ["حساب محذوف", "لاعب مُستبعَد"],
  ["已注销的玩家", "已移除的玩家"],
].flat();

/** Without spaces, punctuation, accents or capitals, which would all leave a name saying the same. */
function gistOf(skeleton: string): string {
  return skeletonOf(skeleton.toLowerCase()).replace(/\P{L}|\p{Default_Ignorable_Code_Point}/gu, "");
}

const reservedGists = new Set(RESERVED.flatMap(skeletonsInAnyCase).map(gistOf));

const LONGEST_DISGUISE = 100;

export function isReservedName(name: string): boolean {
  return skeletonsInAnyCase(name.slice(0, LONGEST_DISGUISE)).some((skeleton) => reservedGists.has(gistOf(skeleton)));
}
