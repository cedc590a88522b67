kind: smtp
url: <<secret.SMTP_URL>>
from: <<var.MAIL_FROM>>
