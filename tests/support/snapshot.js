// The page and its saved game, read in one instant.
() => ({
  saved: localStorage.getItem(`clock-solitaire:game:${JSON.parse(history.state)?.id}`),
  page: { ...document.documentElement.dataset },
  live: [...document.querySelectorAll("[data-live]")].map((pile) => Number(pile.dataset.pile)),
  tops: [...document.querySelectorAll("[data-top]")].map(({ dataset }) => [Number(dataset.pile), dataset.top]),
  cards: [...document.querySelectorAll(".card")].map((card) => ({
    at: ["--x", "--y", "--z"].map((name) => Number(card.style.getPropertyValue(name))),
    face: card.classList.contains("faced") ? card.querySelector("use").getAttribute("href") : "",
  })),
});
