// While an input method is composing a word, Enter picks the word. It must not also send the form.

addEventListener("keydown", (event) => {
  // Safari ends the composition first, and marks the key only by its code.
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
});
