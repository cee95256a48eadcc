-- db-scheduler's queue. A waiting job has one row here: task_name is its kind, and task_instance its id.
create table scheduled_tasks (
    task_name            text not null,
    task_instance        text not null,
    task_data            bytea,
    execution_time       timestamptz not null,
    picked               boolean not null,
    picked_by            text,
    last_success         timestamptz,
    last_failure         timestamptz,
    consecutive_failures integer,
    last_heartbeat       timestamptz,
    version              bigint not null,
    priority             smallint,
    primary key (task_name, task_instance)
);

insert into scheduled_tasks (task_name, task_instance, execution_time, picked, consecutive_failures, version)
select kind, id::text, least(served_at, now()) - urgent::integer * interval '10 seconds', false, attempts, 1
from job where state = 'WAITING';

drop index job_waiting;
alter table job drop column urgent, drop column leased_until, drop column attempts;
