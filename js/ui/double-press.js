// A child taps twice. If the first tap has changed the screen, the second must not press whatever
// has come under the finger.

/** @type {Element | null | undefined} */
let pressed;

/** @param {MouseEvent} event */
function dropStrayPress(event) {
  if (event.detail > 1 && pressed && !pressed.isConnected) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.target instanceof Element) pressed = event.target.closest("a, button");
}

addEventListener("click", dropStrayPress, true);
