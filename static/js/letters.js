// The same keys in both layouts, so that nobody has to switch theirs to play.
const LATIN = "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.`{}:\"<>~";
const CYRILLIC = "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁХЪЖЭБЮЁ";

/**
 * The letter of an alphabet that a key stands for, if any. Without Ё, that is Е.
 * @param {string} key As a keyboard event names it.
 * @param {string} alphabet In capitals.
 */
export function letterOf(key, alphabet) {
  if ([...key].length !== 1) return undefined;
  const capital = key.toUpperCase();
  const letters = [...alphabet];
  return [capital, CYRILLIC[LATIN.indexOf(capital)], LATIN[CYRILLIC.indexOf(capital)]]
    .flatMap((letter) => (letter === "Ё" ? [letter, "Е"] : letter))
    .find((letter) => letters.includes(letter));
}
