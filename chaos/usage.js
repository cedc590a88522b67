/** By how much the usage differs from the sum over all root runs, in tokens and in ended runs. */
export async function usageDifferences(server) {
  const sums = { tokens: 0, runs: 0 }
  for (let cursor = ''; cursor !== undefined; ) {
    const page = await server.ok('GET', `/runs?limit=200${cursor && `&cursor=${cursor}`}`)
    for (const { usage, endedAt } of page.runs) {
      sums.tokens += usage.inputTokens + usage.outputTokens
      sums.runs += endedAt ? 1 : 0
    }
    cursor = page.nextCursor
  }
  if (sums.tokens === 0) throw new Error('No run used a token, so the usage proves nothing')
  for (const { inputTokens, outputTokens, runs } of (await server.ok('GET', '/usage?by=key&runs=true')).rows) {
    sums.tokens -= inputTokens + outputTokens
    sums.runs -= runs
  }
  return { 'tokens miscounted in the usage': sums.tokens, 'runs miscounted in the usage': sums.runs }
}
