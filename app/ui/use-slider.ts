import type { KeenSliderInstance, KeenSliderOptions } from 'keen-slider';
import { useEffect, useRef, useState, type RefObject } from 'react';

interface Slider<Track> {
  /** Put it on the element whose children are the slides. */
  track: RefObject<Track | null>;
  /** Undefined until keen-slider has arrived; the slides are plain HTML until then. */
  slider?: KeenSliderInstance;
  current: number;
}

/** Starts keen-slider after first paint, given two slides or more. `options` must be a constant. */
export function useSlider<Track extends HTMLElement>(
  count: number,
  options: KeenSliderOptions,
): Slider<Track> {
  const track = useRef<Track>(null);
  const [slider, setSlider] = useState<KeenSliderInstance>();
  const [current, setCurrent] = useState(0);

  useEffect(() => {
    if (count < 2) return;
    let started: KeenSliderInstance | undefined;
    let wanted = true;
    import('keen-slider').then(
      ({ default: KeenSlider }) => {
        if (!wanted || !track.current) return;
        started = new KeenSlider(track.current, {
          ...options,
          selector: [...track.current.children] as HTMLElement[],
          slideChanged: (moved) => setCurrent(moved.track.details.rel),
        });
        setSlider(started);
      },
      // Without it the slides stay as the server sent them, which is a complete page.
      () => {},
    );
    return () => {
      wanted = false;
      started?.destroy();
      setSlider(undefined);
      setCurrent(0);
    };
  }, [count, options]);

  return { track, slider, current };
}
