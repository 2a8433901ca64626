// The cards of a won game take a turn round the table, and come back.

export function celebrate(table, signal) {
  if (table.isStill) return;
  const { clientWidth, clientHeight } = table.element.parentElement;
  const { card, tall } = table.size;
  const cards = [...table.element.querySelectorAll(".card")].sort(
    (a, b) => b.style.zIndex - a.style.zIndex,
  );
  const [across, down] = [(clientWidth - card) / 2, (clientHeight - tall) / 2];
  const radius = Math.max(card, Math.min(across, down) * 0.8);
  cards.forEach((element, at) => {
    const ring = Array.from({ length: 25 }, (_, step) => {
      const turn = at / cards.length + step / 32;
      const [x, y] = [Math.sin(2 * Math.PI * turn), -Math.cos(2 * Math.PI * turn)];
      const translate = `${across + x * radius}px ${down * 0.9 + y * radius}px`;
      return { translate, rotate: `${turn}turn`, offset: 0.15 + (step / 24) * 0.7 };
    });
    const timing = {
      duration: 5200,
      delay: 300 + (at * 500) / cards.length,
      easing: "ease-in-out",
    };
    const dance = element.animate(ring, timing);
    signal.addEventListener("abort", () => dance.cancel());
  });
}
