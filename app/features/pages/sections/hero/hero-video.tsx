import { useEffect, useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';

const Video = styled.video`
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
  transition: opacity 0.6s;
`;

/** Whether the visitor has asked their browser to use less data. */
export function savesData(): boolean {
  return Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);
}

interface HeroVideoProps {
  mp4?: string | null;
  webm?: string | null;
  /** The still picture's, so that one lies exactly over the other. */
  focus?: string;
  playing: boolean;
}

/** Clear until its first frame plays: if autoplay is refused, the still picture simply stays. */
export function HeroVideo({ mp4, webm, focus, playing }: HeroVideoProps): ReactNode {
  const video = useRef<HTMLVideoElement>(null);
  const [started, setStarted] = useState(false);

  useEffect(() => {
    if (playing) video.current?.play().catch(() => {});
    else video.current?.pause();
  }, [playing]);

  return (
    <Video
      ref={video}
      autoPlay={playing}
      muted
      loop
      playsInline
      disablePictureInPicture
      aria-hidden="true"
      onPlaying={() => setStarted(true)}
      style={{ opacity: started ? 1 : 0, objectPosition: focus }}
    >
      {/* MP4 first: it is the one that staff replace. */}
      {mp4 && <source src={mp4} type="video/mp4" />}
      {webm && <source src={webm} type="video/webm" />}
    </Video>
  );
}
