// Says at once when two house rules that exclude each other are both ticked, and offers to untick the other one.

const box = (key) => document.querySelector(`[name=on][value="${key}"]`);

for (const clash of document.querySelectorAll(".clash")) {
  const [own, rival] = [box(clash.dataset.rule), box(clash.dataset.rival)];
  const show = () => (clash.hidden = !(own.checked && rival.checked));
  const mend = clash.querySelector("button");
  mend.hidden = false;
  mend.addEventListener("click", () => {
    rival.click();
    own.focus();
  });
  own.addEventListener("change", show);
  rival.addEventListener("change", show);
  // The Back button restores the ticks without a change.
  addEventListener("pageshow", show);
}
