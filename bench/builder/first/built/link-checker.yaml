format: 1
slug: link-checker
description: Fetches addresses, three at a time, and reports the broken ones.
inputs:
  urls:
    type: array
    items:
      type: string
steps:
  - name: each
    kind: group
    forEach:
      in: <<input.urls>>
      concurrency: 3
    steps:
      - name: fetch
        kind: http
        url: <<item>>
        as: text
        timeoutMs: 15000
        onError: continue
    outputs:
      ok: <<step.fetch.status ?? null>>
      url: <<item>>
      status: <<step.fetch.status ?? error.fetch.status ?? null>>
  - name: report
    kind: code
    input:
      results: <<step.each.items>>
    source: |
      const broken = input.results.filter(r => r.ok == null).map(r => ({ url: r.url, status: r.status ?? null }))
      return { working: input.results.length - broken.length, broken }
    output:
      working:
        type: integer
      broken:
        type: array
        items:
          type: object
          fields:
            url:
              type: string
            status:
              type: integer
              required: false
outputs:
  working: <<step.report.working>>
  broken: <<step.report.broken>>
