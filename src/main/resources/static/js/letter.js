// Makes a letter's frame as tall as the letter, so that the page has one scroll bar.
const frame = document.querySelector("iframe.letter");

function fit() {
  frame.style.height = `${frame.contentDocument.documentElement.offsetHeight}px`;
}

frame.addEventListener("load", fit);
addEventListener("resize", fit);
if (frame.contentDocument?.body?.hasChildNodes()) {
  fit();
}
