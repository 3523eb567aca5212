import type { KeenSliderInstance } from 'keen-slider';
import { useEffect, useState } from 'react';

const REST_MS = 5000;

export function usePageVisible(): boolean {
  const [visible, setVisible] = useState(false);
  useEffect(() => {
    const update = () => setVisible(document.visibilityState === 'visible');
    update();
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return visible;
}

/** Moves on after each slide has rested. */
export function useAutoplay(slider: KeenSliderInstance | undefined, playing: boolean): void {
  useEffect(() => {
    if (!slider || !playing) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const hold = () => clearTimeout(timer);
    const rest = () => {
      hold();
      timer = setTimeout(slider.next, REST_MS);
    };
    if (!slider.animator.active) rest();
    slider.on('animationStarted', hold);
    slider.on('animationEnded', rest);
    // A resize cuts a move short.
    slider.on('animationStopped', rest);
    return () => {
      hold();
      slider.on('animationStarted', hold, true);
      slider.on('animationEnded', rest, true);
      slider.on('animationStopped', rest, true);
    };
  }, [slider, playing]);
}
