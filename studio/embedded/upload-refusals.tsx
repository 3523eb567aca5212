import { useToast } from '@sanity/ui';
import { useEffect, type ReactElement } from 'react';
import type { LayoutProps } from 'sanity';

const UPLOAD = /\/cms\/v[^/]+\/assets\/(images|files)\//;

function reasonIn({ responseText, status }: XMLHttpRequest): string {
  try {
    return (JSON.parse(responseText) as { error: { description: string } }).error.description;
  } catch {
    // A proxy in front of the site answered, not the dataset.
    return status === 413 ? 'The file is too large.' : `The server answered ${status}.`;
  }
}

/**
 * Shows why an upload was refused. The dataset says whether a file is damaged, unsupported or too
 * large, but the Studio drops that for "see the console", and has no hook for it.
 */
export function UploadRefusals(props: LayoutProps): ReactElement {
  const { push } = useToast();
  useEffect(() => {
    const { prototype } = XMLHttpRequest;
    // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with `call` below
    const { send } = prototype;
    prototype.send = function (body) {
      // This goes first, because the client's own handler aborts the request and so wipes its answer.
      const theirs = this.onreadystatechange;
      this.onreadystatechange = (event) => {
        if (this.readyState === this.DONE && this.status >= 400 && UPLOAD.test(this.responseURL)) {
          push({ status: 'error', title: reasonIn(this), closable: true, duration: 20_000 });
        }
        theirs?.call(this, event);
      };
      send.call(this, body);
    };
    return () => {
      prototype.send = send;
    };
  }, [push]);
  return props.renderDefault(props);
}
