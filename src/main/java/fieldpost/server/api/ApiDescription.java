package fieldpost.server.api;

import fieldpost.server.account.SiteAddress;
import fieldpost.server.game.RefereeAccess;
import fieldpost.server.game.SeatAccess;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.BinarySchema;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.ObjectSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.PathParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import io.swagger.v3.oas.models.servers.Server;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.util.UriTemplate;

/** What springdoc cannot read from the routes' signatures. A route's method name is its public operationId. */
@Configuration(proxyBeanMethods = false)
class ApiDescription {
    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(SeatAccess.class, RefereeAccess.class);
    }

    @Bean
    OpenAPI description(SiteAddress site) {
        return new OpenAPI()
                .info(new Info().title("Fieldpost").version("1").description("A token has its owner's rights."))
                .addServersItem(new Server().url(site.url("")))
                .components(new Components()
                        .addSchemas(
                                "Problem",
                                new ObjectSchema()
                                        .addProperty("status", new IntegerSchema())
                                        .addProperty("title", new StringSchema())
                                        .addProperty("detail", new StringSchema()))
                        .addSecuritySchemes(
                                "token",
                                new SecurityScheme()
                                        .type(SecurityScheme.Type.HTTP)
                                        .scheme("bearer")))
                .addSecurityItem(new SecurityRequirement().addList("token"));
    }

    @Bean
    OperationCustomizer bodiesVersionsAndProblems() {
        return (operation, method) -> {
            RawBody body = method.getMethodAnnotation(RawBody.class);
            if (body != null) {
                Schema<?> schema = body.value().endsWith("zip") ? new BinarySchema() : new StringSchema();
                operation.requestBody(new RequestBody()
                        .required(true)
                        .content(new Content().addMediaType(body.value(), new MediaType().schema(schema))));
            }
            if (method.hasMethodAnnotation(ReturnsETag.class)) {
                var version = new Header().description("For If-Match.").schema(new StringSchema());
                operation.getResponses().values().forEach(answer -> answer.addHeaderObject("ETag", version));
            }
            var problem = new Content()
                    .addMediaType("application/problem+json", new MediaType().schema(new Schema<>().$ref("Problem")));
            operation
                    .getResponses()
                    .addApiResponse(
                            "default",
                            new ApiResponse()
                                    .description("Problem details (RFC 9457)")
                                    .content(problem));
            return operation;
        };
    }

    /** A {@link SeatAccess} or a {@link RefereeAccess} stands for path variables that no signature names. */
    @Bean
    OpenApiCustomizer pathVariables() {
        return api -> api.getPaths()
                .forEach((path, item) -> item.readOperations()
                        .forEach(operation ->
                                new UriTemplate(path).getVariableNames().forEach(name -> declare(operation, name))));
    }

    private static void declare(Operation operation, String variable) {
        var known = operation.getParameters();
        if (known == null
                || known.stream().noneMatch(parameter -> parameter.getName().equals(variable))) {
            operation.addParametersItem(new PathParameter().name(variable).schema(new StringSchema()));
        }
    }
}
