format: 1
slug: feed-watcher
description: Mails the editor the articles of the feed that it has not reported before.
steps:
  - name: feed
    kind: http
    url: <<var.FEED_URL>>
    as: feed
  - name: fresh
    kind: state
    op: addNew
    key: seen
    value: <<step.feed.body.items[*].id>>
    keep: on-success
  - name: digest
    kind: code
    input:
      items: <<step.feed.body.items>>
      ids: <<step.fresh.value>>
    source: |
      const ids = new Set(input.ids)
      // delete() is true only once, so an article listed twice is reported once
      const articles = input.items.filter((a) => ids.delete(a.id))
      const text = articles.map((a) => [a.title || '(no title)', a.link].filter(Boolean).join('\n')).join('\n\n')
      return { count: articles.length, text }
    output:
      count:
        type: integer
      text:
        type: string
  - name: send
    kind: action
    if:
      left: <<step.digest.count>>
      op: gt
      right: 0
    connection: mail
    operation: send
    input:
      to:
        - <<var.EDITOR_EMAIL>>
      subject: New articles (<<step.digest.count>>)
      text: <<step.digest.text>>
outputs:
  count: <<step.digest.count>>
