format: 1
slug: sales-analyst
description: Answers questions about sales from the books and the handbook.
inputs:
  question:
    type: string
steps:
  - name: analyse
    kind: llm
    model: fast
    system: |
      You are a sales analyst. Get sales figures from sales_total, calculate changes in percent
      with percent_change, and look up rules and definitions with search_handbook.
      Totals are in cents: 100 cents are one unit of currency.
      Never invent a figure. If there is no data or a tool fails, say so.
    prompt: <<input.question>>
    tools:
      - kind: sql
        connection: books
        name: sales_total
        description: The sum of sales in cents for one region and year. If matching_rows is 0, there is no data for them.
        params:
          region:
            type: string
            description: The name of the region in any letter case
          year:
            type: integer
            description: The year with four digits
        query: |
          select coalesce(sum(cents), 0) as total_cents, count(*) as matching_rows
          from sales where lower(region) = lower(<<arg.region>>) and year = <<arg.year>>
      - kind: code
        name: percent_change
        description: The change in percent from before to after. Negative means a fall. Fails if before is 0.
        params:
          before:
            type: number
            description: The earlier value
          after:
            type: number
            description: The later value
        source: |
          if (input.before === 0) throw new Error('A change in percent from 0 is undefined.')
          return { percent: (input.after - input.before) * 100 / Math.abs(input.before) }
        output:
          percent:
            type: number
      - kind: knowledge
        knowledge: handbook
outputs:
  answer: <<step.analyse.output>>
