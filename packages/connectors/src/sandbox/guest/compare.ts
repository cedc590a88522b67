const FEWEST_MISSES = 64
const LONGEST_RANKED = 200
const MOST_RANKED = 200_000

/**
 * Part of `INTL`. A question to the host costs as much as twenty of QuickJS's own comparisons, which would make a long
 * sort time out. So the texts that were compared are ranked by the host now and then, and then compared by rank.
 */
export const COMPARE = `
  const rankings = new Map()
  function compare(a, b, settings) {
    let ranking = rankings.get(settings)
    if (!ranking) rankings.set(settings, (ranking = { ranks: new Map(), missesLeft: ${FEWEST_MISSES} }))
    const { ranks } = ranking
    const difference = ranks.get(a) - ranks.get(b)
    if (!Number.isNaN(difference)) return Math.sign(difference)

    const order = send(stringify(['Collator', settings, 'compare', [a, b]]))
    if (a.length > ${LONGEST_RANKED} || b.length > ${LONGEST_RANKED}) return order
    if (ranks.size >= ${MOST_RANKED}) ranks.clear()
    if (!ranks.has(a)) ranks.set(a, NaN)
    if (!ranks.has(b)) ranks.set(b, NaN)
    if (--ranking.missesLeft === 0) {
      const texts = [...ranks.keys()]
      send(stringify(['Collator', settings, 'rank', texts])).forEach((rank, i) => ranks.set(texts[i], rank))
      ranking.missesLeft = ${FEWEST_MISSES} + (ranks.size >> 1)
    }
    return order
  }
  const collationOf = (locales, options) =>
    locales === undefined && options === undefined ? '[[]]' : stringify([tagsOf(locales), options ?? {}])
`
