/** Starts loading a little before an element is seen. */
const LEAD = '200px';

/** Calls back once, when the element first comes near the viewport. Returns its undo. */
export function whenSeen(element: Element, seen: () => void): () => void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      seen();
    },
    { rootMargin: LEAD },
  );
  observer.observe(element);
  return () => observer.disconnect();
}
