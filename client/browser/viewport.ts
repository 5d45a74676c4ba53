/** Tells the styles how much of the screen a keyboard has left. Safari does not resize the page. */

export function followKeyboard(): void {
  const viewport = visualViewport;
  if (!viewport) return;
  const follow = () => {
    const covered = viewport.scale < 1.01 && viewport.height < innerHeight - 1;
    const { style } = document.documentElement;
    document.documentElement.toggleAttribute("data-keyboard", covered);
    style.setProperty("--visible-top", covered ? `${viewport.offsetTop}px` : null);
    style.setProperty("--visible-height", covered ? `${viewport.height}px` : null);
  };
  viewport.addEventListener("resize", follow);
  viewport.addEventListener("scroll", follow);
}
