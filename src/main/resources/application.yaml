# docs/running.md explains the settings that an administrator may want to change.
fieldpost:
  data-dir: data
  mail-from: Fieldpost <fieldpost@localhost>

server:
  address: 127.0.0.1
  port: 8080
  compression:
    enabled: true
    mime-types: text/html, text/css, text/javascript, image/svg+xml, application/json
  servlet:
    session:
      cookie:
        name: fieldpost
        max-age: 90d
        same-site: lax
  tomcat:
    # A proxy in front then need not say which host and scheme it serves.
    use-relative-redirects: true
    # Above every limit of our own, so that people get our message and keep their text.
    max-http-form-post-size: 16MB
    max-swallow-size: 64MB

spring:
  main:
    banner-mode: "off"
  datasource:
    # A transaction that waits for a game's lock has then taken no connection yet.
    connection-fetch: lazy
    hikari:
      # How long a request waits for a database that is down. The embedded one is back well before.
      connection-timeout: 10000
  jackson:
    deserialization:
      # A misspelt field would otherwise get its default without a word.
      fail-on-unknown-properties: true
    factory:
      constraints:
        read:
          # Of a JSON body in the API, whether or not the request gave a length.
          max-document-length: 65536
  jpa:
    open-in-view: false
    hibernate:
      ddl-auto: validate
  mail:
    properties:
      mail.smtp.connectiontimeout: 10000
      mail.smtp.timeout: 30000
      mail.smtp.writetimeout: 30000
  mvc:
    formcontent:
      filter:
        # It would read the form of any stranger's PUT into memory, however long.
        enabled: false
  persistence:
    exceptiontranslation:
      # JdbcClient and Spring Data translate their own, and a repository that is a record can have no proxy.
      enabled: false
  servlet:
    multipart:
      max-file-size: 40MB
      max-request-size: 48MB
  session:
    timeout: 90d
    jdbc:
      initialize-schema: never
  task:
    scheduling:
      pool:
        size: 4

management:
  endpoint:
    health:
      probes:
        enabled: false
  endpoints:
    web:
      discovery:
        enabled: false
      exposure:
        include: health, metrics, prometheus
  metrics:
    web:
      server:
        # There are more routes than the default of 100, and the rest would go uncounted.
        max-uri-tags: 400
  health:
    mail:
      # Games go on while the mail server is down; the outbox catches up.
      enabled: false

springdoc:
  api-docs:
    enabled: true
    path: /api/openapi.json
  default-produces-media-type: application/json
  writer-with-order-by-keys: true
  paths-to-match: /api/**

logging:
  charset:
    console: UTF-8
  level:
    root: warn
    fieldpost: info
    # It would print a stack trace for every look at the job queue while the database is down.
    com.github.kagkarlsson.scheduler.RunUntilShutdown: "off"
    # It would print a stack trace for failing to stop a PostgreSQL that is dead.
    io.zonky: "off"
    # Its warnings quote the path, which may hold a sign-in token.
    org.springframework.web.servlet: error
