/** One build of the site, as scripts/plugins/offline.js describes it to the service worker. */
export interface Release {
  /** It changes whenever any file does. Each page carries it in a `<meta>`. */
  id: string;
  files: ReleaseFile[];
}

export interface ReleaseFile {
  /** It starts at the site's folder, such as `assets/page-a1.js`. */
  path: string;
  /** Scripts and styles have a digest. Other files have none, because hosts add to pages and compress pictures. */
  sha256?: string;
  isPage?: boolean;
  /** The network is asked first, and the stored file is used only if that fails. */
  prefersNetwork?: boolean;
}

/** What a page says to the worker. The two may be of different releases, so fields may only be added. */
export interface Greeting {
  release: string;
}

/** The worker's answer, which it sends once its release is stored whole. */
export interface Answer {
  /** The page is of an earlier release than the worker. */
  isOutdated: boolean;
}
