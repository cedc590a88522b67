format: 1
slug: nightly-briefing
name: Nightly briefing
description: Summarizes a feed's new articles, and sends them by mail and to Slack. A night that fails loses none.
steps:
  - name: feed
    kind: http
    url: <<var.FEED_URL>>
    as: feed
  - name: fresh
    kind: state
    op: addNew
    key: seen in <<var.FEED_URL>>
    value: <<step.feed.body.items | pluck("link") | compact>>
    keep: on-success
    note: They count as seen only once the briefing has gone out.
  - name: each
    kind: group
    forEach: { in: <<step.fresh.value>> }
    steps:
      - name: entry
        kind: transform
        value:
          title: <<step.feed.body.items | where("link", item) | pluck("title") | first>>
      - name: page
        kind: http
        url: <<item>>
        as: article
        onError: continue
        note: A dead link is listed as it is, so that it cannot fail every night.
      - name: gist
        kind: llm
        if: { left: <<step.page.body.text>>, op: notEmpty }
        model: fast
        system: Summarize the article in two sentences of plain text.
        prompt: <<step.page.body.text | truncate(20000)>>
    outputs:
      text: |-
        **<<step.entry.title ?? "An article" | escapeMarkdown>>**
        <<step.gist.output ?? "It could not be read." | escapeMarkdown>>
        <<item>>
  - name: briefing
    kind: transform
    if: { left: <<step.fresh.value>>, op: notEmpty }
    value:
      title: Briefing of <<run.startedAt | date("d MMMM yyyy")>>
      text: <<step.each.items | pluck("text") | join("\n\n")>>
  - name: mail
    kind: action
    connection: mail
    operation: send
    input:
      to: <<var.BRIEFING_TO>>
      subject: <<step.briefing.title>>
      markdown: <<step.briefing.text>>
  - name: post
    kind: action
    connection: slack
    operation: post
    input:
      channel: <<var.BRIEFING_CHANNEL>>
      text: "# <<step.briefing.title>>"
  - name: thread
    kind: action
    connection: slack
    operation: post
    forEach: { in: <<step.each.items>>, concurrency: 1 }
    retry: { attempts: 3 }
    input:
      channel: <<step.post.channel>>
      thread: <<step.post.thread>>
      text: <<item.text>>
    note: One message for each article, since a long briefing would not fit in one post.
outputs:
  articles: <<step.fresh.value | count>>
