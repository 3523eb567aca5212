import type { Picture } from '../../app/content/sanity-types';

/** The pictures in seed/assets, each with what it shows. */
const PICTURES = {
  'hero.jpg': 'Wind turbines on misty, wooded ridges at sunrise',
  'ridges.jpg': 'Wooded ridges fading into the haze',
  'logo.png': 'A leaf in a dark green circle',
  'treatment-plant.jpg': 'A treatment plant among trees beside a river, seen from above',
  'solar-roof.jpg': 'A factory roof covered with solar panels, seen from above',
  'township.jpg': 'A township with tree-lined roads, seen from above',
  'recycling-yard.jpg': 'A recycling yard with sorted material in bays, seen from above',
  'river-sampling.jpg': 'A sampling point on a river, seen from above',
  'laboratory-bench.jpg': 'A laboratory bench set out with samples, seen from above',
  'factory.jpg': 'A factory within its green belt, seen from above',
  'farmland.jpg': 'Fields and rows of trees, seen from above',
};

export type PictureName = keyof typeof PICTURES;

/** How Sanity's import format points at a file. It becomes an `asset` once that is uploaded. */
interface AssetFile {
  _sanityAsset: string;
}

export function picture(name: PictureName): Picture & AssetFile {
  return { _type: 'picture', alt: PICTURES[name], _sanityAsset: `image@file://./${name}` };
}

/** Any other file in seed/assets. */
export function file(name: string): { _type: 'file' } & AssetFile {
  return { _type: 'file', _sanityAsset: `file@file://./${name}` };
}
