FROM maven:3-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml LICENSE NOTICE ./
COPY .mvn .mvn
COPY db db
COPY templates templates
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 mvn -B -ntp -Dmaven.test.skip package

FROM eclipse-temurin:17-jre
RUN useradd --system --create-home fieldpost && install -d -o fieldpost -m 700 /data
COPY --from=build /build/target/fieldpost.jar /opt/fieldpost.jar
USER fieldpost
# Inside the container it listens everywhere; what is published decides who can reach it.
ENV SERVER_ADDRESS=0.0.0.0 FIELDPOST_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["java", "-jar", "/opt/fieldpost.jar"]
