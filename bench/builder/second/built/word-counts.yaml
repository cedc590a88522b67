format: 1
slug: word-counts
description: Counts the words of a text, and lists the most frequent.
inputs:
  text:
    type: string
  top:
    type: integer
    default: 3
steps:
  - name: tally
    kind: code
    input:
      text: <<input.text>>
      top: <<input.top>>
    source: |
      // Combining marks (accents, vowel signs) belong to the letter before them.
      const found = input.text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []
      const counts = new Map()
      for (const raw of found) {
        const word = raw.toLowerCase().normalize('NFC')
        counts.set(word, (counts.get(word) ?? 0) + 1)
      }
      const { compare } = new Intl.Collator('en')
      const commonest = [...counts]
        .map(([word, count]) => ({ word, count }))
        .sort((a, b) => b.count - a.count || compare(a.word, b.word))
        .slice(0, Math.max(0, input.top))
      return { words: found.length, commonest }
    output:
      words:
        type: integer
      commonest:
        type: array
        items:
          type: object
          fields:
            word:
              type: string
            count:
              type: integer
outputs:
  words: <<step.tally.words>>
  commonest: <<step.tally.commonest>>
