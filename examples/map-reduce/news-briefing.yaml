format: 1
slug: news-briefing
name: News briefing
description: Map and reduce. Extracts the facts of each article, merges them and writes a briefing.
inputs:
  articles:
    type: array
    items: { type: string }
    default:
      - The harbour bridge reopens on Monday after eight months of repairs.
      - The city library will lend tools and instruments from March.
      - Night trains to the coast return this summer, three times a week.
steps:
  - name: extract
    kind: subagent
    agent: fact-extractor
    forEach: { in: <<input.articles>> }
    input: { article: <<item>> }
  - name: write
    kind: subagent
    agent: briefing-writer
    input:
      facts: <<step.extract.items[*].facts | flatten | unique>>
outputs:
  briefing: <<step.write.briefing>>
