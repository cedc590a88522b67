kind: postgres
url: <<secret.BOOKS_URL>>
