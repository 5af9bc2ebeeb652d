import { KPuzzle } from "cubing/kpuzzle";
import { ExperimentalPGNotation, getPuzzleGeometryByName } from "cubing/puzzle-geometry";
import { range } from "../../src/core/collections.js";
import { faceletsOf } from "../../src/cube/model/geometry.js";

/** Colours by cubing's own geometry: its stickers are matched to ours by where they are in space. */
export function oracleFor(size: number) {
  const geometry = getPuzzleGeometryByName(`${size}x${size}x${size}` as "3x3x3", {
    allMoves: true,
    addRotations: true,
  });
  const puzzle = new KPuzzle(geometry.getKPuzzleDefinition(true), {
    experimentalPGNotation: new ExperimentalPGNotation(geometry, geometry.getOrbitsDef(true)),
  });
  const stickers = geometry.get3d().stickers.filter((sticker) => !sticker.isDup);
  const centres = stickers.map(({ coords }) =>
    range(3).map(
      (axis) => coords.filter((_, index) => index % 3 === axis).reduce((a, b) => a + b) / (coords.length / 3),
    ),
  );
  const scale = size / Math.max(...centres.flat());
  const at = new Map(
    stickers.map((sticker, index) => [centres[index].map((x) => Math.round(x * scale) + 0).join(), sticker]),
  );
  const ours = faceletsOf(size).map(({ centre }) => at.get(centre.join()));
  const faceOf = new Map(
    ours.map((sticker, index) => [`${sticker.orbit} ${sticker.ord} ${sticker.ori}`, faceletsOf(size)[index].face]),
  );
  return (moves: string) => {
    const pattern = puzzle.defaultPattern().applyAlg(moves).patternData;
    return ours
      .map(({ orbit, ord, ori }) => {
        const { pieces, orientation } = pattern[orbit];
        const { numOrientations } = puzzle.definition.orbits.find(({ orbitName }) => orbitName === orbit);
        const home = (ori - orientation[ord] + numOrientations) % numOrientations;
        return faceOf.get(`${orbit} ${pieces[ord]} ${home}`) ?? faceOf.get(`${orbit} ${pieces[ord]} 0`);
      })
      .join("");
  };
}
