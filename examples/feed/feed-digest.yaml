format: 1
slug: feed-digest
name: Feed digest
description: A loop over several steps. Reads a feed, summarizes each article that is new, and joins the ten best.
inputs:
  feed: { type: string, description: The address of an RSS or Atom feed }
  interest: { type: string, default: technology, description: What makes an article worth reading }
steps:
  - name: feed
    kind: http
    url: <<input.feed>>
    as: feed
  - name: fresh
    kind: state
    op: addNew
    key: seen in <<input.feed>>
    value: <<step.feed.body.items | pluck("link") | compact>>
    keep: on-success
  - name: each
    kind: group
    forEach: { in: <<step.fresh.value>>, onError: collect }
    steps:
      - name: page
        kind: http
        url: <<item>>
        as: article
      - name: gist
        kind: llm
        model: simulated
        system: Summarize the article in two sentences. Score it from 1 to 10 for a reader who follows <<input.interest>>.
        prompt: <<step.page.body.text | truncate(20000)>>
        output:
          summary: { type: string }
          score: { type: integer }
    outputs:
      text: "<<step.page.body.title>>: <<step.gist.summary>> <<item>>"
      score: <<step.gist.score>>
outputs:
  digest: <<step.each.items | compact | sort("score") | reverse | take(10) | pluck("text") | join("\n\n")>>
  unread: <<step.each.errors | count>>
