// Statistics are worked out from the stored games, so no tab or restored file can count one twice.

/**
 * A deal counts once, however many attempts it took, and as won if the player won any of them
 * without the solution. The latest deal does not end a streak while it is unfinished.
 * @param {import("./store.js").Play[]} plays The games of one line.
 */
export function statisticsOf(plays) {
  const tried = plays.filter((play) => play.tried).toSorted((a, b) => a.began - b.began);
  const wins = tried.flatMap(({ win, deal }) => (win ? { ...win, deal } : []));
  const won = new Set(wins.map(({ deal }) => deal));
  const deals = [...new Set(tried.map(({ deal }) => deal))];
  const last = tried.at(-1);
  let [streak, longest] = [0, 0];
  deals.forEach((deal, at) => {
    if (won.has(deal)) longest = Math.max(longest, ++streak);
    else if (at < deals.length - 1 || last?.watched || last?.end) streak = 0;
  });
  const ends = tried.flatMap(({ end, watched }) => (end && !watched ? end : []));
  const scores = [...wins, ...ends].flatMap(({ score }) => score ?? []);
  return {
    played: deals.length,
    won: won.size,
    streak,
    longest,
    seconds: wins.length ? Math.min(...wins.map(({ seconds }) => seconds)) : null,
    moves: wins.length ? Math.min(...wins.map(({ moves }) => moves)) : null,
    score: scores.length ? Math.max(...scores) : null,
    /** The daily deals that were won on their day, the latest first. */
    dailies: [...new Set(wins.filter(({ daily }) => daily).map(({ deal }) => deal))].reverse(),
  };
}
