format: 1
slug: translate-all
description: Translates a text into several languages at once, and lists those that failed.
inputs:
  text:
    type: string
  languages:
    type: array
    items:
      type: string
    default:
      - de
      - fr
steps:
  - name: translate
    kind: subagent
    agent: translator
    forEach:
      in: <<input.languages | unique>>
      concurrency: 100
      onError: collect
    input:
      text: <<input.text>>
      language: <<item>>
  - name: gather
    kind: code
    input:
      languages: <<input.languages | unique>>
      results: <<step.translate.items>>
    source: |
      const pairs = [], failed = []
      input.languages.forEach((language, i) => {
        const result = input.results[i]
        if (result) pairs.push([language, result.translation])
        else failed.push(language)
      })
      return { translations: Object.fromEntries(pairs), failed }
    output:
      translations:
        type: object
      failed:
        type: array
        items:
          type: string
outputs:
  translations: <<step.gather.translations>>
  failed: <<step.gather.failed>>
