import type { Picture } from '../../schemas/sanity-types';

/** The pictures in seed/assets, each with what it shows. */
const PICTURES = {
  'hero.jpg': 'Wind turbines on misty, wooded ridges at sunrise',
  'ridges.jpg': 'Wooded ridges fading into the haze',
  'logo.png': 'A leaf in a dark green circle',
  'treatment-plant.jpg':
    'Illustration of a treatment plant among trees beside a river, seen from above',
  'solar-roof.jpg': 'Illustration of a factory roof covered with solar panels, seen from above',
  'township.jpg': 'Illustration of a township with tree-lined roads, seen from above',
  'recycling-yard.jpg':
    'Illustration of a recycling yard with sorted material in bays, seen from above',
  'river-sampling.jpg':
    'Illustration of water being sampled from a jetty and a boat, seen from above',
  'laboratory-bench.jpg':
    'Illustration of a laboratory bench set out with samples, seen from above',
  'factory.jpg': 'Illustration of a factory within its green belt, seen from above',
  'farmland.jpg': 'Illustration of fields with a pond and wind turbines, seen from above',
  'portrait-1.jpg': 'Drawing of a figure in a dark jacket',
  'portrait-2.jpg': 'Drawing of a figure in a laboratory coat',
  'portrait-3.jpg': 'Drawing of a figure in a hard hat',
  'portrait-4.jpg': 'Drawing of a figure with long hair',
};

export type PictureName = keyof typeof PICTURES;

/** How Sanity's import format points at a file. It becomes an `asset` once that is uploaded. */
interface AssetFile {
  _sanityAsset: string;
}

export const imageFile = (name: string): AssetFile => ({ _sanityAsset: `image@file://./${name}` });

export function picture(name: PictureName): Picture & AssetFile {
  return { _type: 'picture', alt: PICTURES[name], ...imageFile(name) };
}

/** Any other file in seed/assets. */
export function file(name: string): { _type: 'file' } & AssetFile {
  return { _type: 'file', _sanityAsset: `file@file://./${name}` };
}
