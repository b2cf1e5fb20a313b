// The small words that show how an answer is built, in the languages that are most often taught.

/** Tests a word or a phrase against a list parted by spaces, in which "_" stands for a space. */
export function oneOf(list: string): (text: string | undefined) => boolean {
  const known = new Set(list.split(/\s+/).map((entry) => entry.replaceAll("_", " ")));
  return (text) =>
    known.has(
      (text ?? "")
        .toLowerCase()
        .replace(/[.!?¿¡。！？؟।]/g, "")
        .trim(),
    );
}

export function wordsOf(text: string): string[] {
  return text.split(" ").filter((word) => word !== "");
}

export const isEnglishArticle = oneOf("a an the");

export const isForeignArticle = oneOf(`el la los las un una unos unas le les l' une des du der die das den dem ein eine
  einen il lo gli uno un' o os as um uma het`);

export const isSubject = oneOf(`i you he she it we they i'm i've i'd i'll you're he's she's it's we're they're there
  je j'ai tu il elle on nous vous ils elles c'est yo tú él ella usted ud nosotros nosotras vosotros vosotras ellos ellas
  ustedes uds ich du er sie es wir ihr io lui lei noi voi eu ele ela você я ты он она оно мы вы они
  मैं तुम आप वह हम أنا أنت هو هي نحن`);

export const isPossessive =
  oneOf(`my your his her its our their one's mon ma mes ton ta tes son sa ses mi mis tus su sus
  mein meine dein deine sein seine ihre mio mia meu minha`);

export const isObject = oneOf("me you him her it us them this that these those himself herself oneself");

export const isPreposition = oneOf(`in on at to for from of by with about into onto up down out off over under away back
  after before en de à dans sur con por para auf aus mit nach zu von bei`);

export const isFeminine =
  oneOf(`la las una unas une die eine a as uma elle elles ella ellas ela ma ta sa meine deine seine
  mia minha nosotras vosotras она`);

export const AND = / (?:and|&|y|e|et|und|en|och|og|ve|и|और|و|dan) | و(?=\p{L})|[和及与]/u;
export const OR = / (?:or|o|ou|oder|или|या|أو|یا) |或者?/iu;
