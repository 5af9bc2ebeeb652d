/** The first schema, in SQL that SQLite and PostgreSQL share. A migration that has been released never changes. */

export const contests = [
  `create table servers (
    id text not null primary key,
    revision bigint not null,
    missing_since bigint
  )`,

  `create table members (
    server_id text not null references servers on delete cascade,
    id text not null,
    name text not null,
    primary key (server_id, id)
  )`,
  "create index members_by_id on members (id)",

  `create table rounds (
    id bigint not null primary key,
    server_id text not null references servers on delete cascade,
    channel_id text not null,
    number integer not null,
    title text,
    language text not null,
    events text not null,
    duration bigint not null,
    repeats integer not null,
    opens_at bigint not null,
    due_at bigint not null,
    closes_at bigint not null,
    is_running integer not null,
    is_latest integer not null,
    unique (server_id, channel_id, number)
  )`,
  "create index rounds_latest on rounds (server_id, is_latest)",
  "create index rounds_running on rounds (is_running, closes_at)",

  `create table scrambles (
    round_id bigint not null references rounds on delete cascade,
    event text not null,
    scrambles text not null,
    solution text,
    primary key (round_id, event)
  )`,

  `create table entries (
    round_id bigint not null references rounds on delete cascade,
    event text not null,
    member_id text not null,
    server_id text not null,
    attempts text not null,
    solution text,
    best integer not null,
    average integer not null,
    rank_key bigint,
    opened_at bigint,
    changed_at bigint,
    primary key (round_id, event, member_id),
    foreign key (server_id, member_id) references members on delete cascade
  )`,
  "create index entries_by_rank on entries (round_id, event, rank_key, member_id)",
  "create index entries_by_member on entries (server_id, member_id, event)",
  "create index entries_by_best on entries (server_id, event, best, changed_at)",
  "create index entries_by_average on entries (server_id, event, average, changed_at)",

  `create table corrections (
    id text not null primary key,
    round_id bigint not null,
    event text not null,
    member_id text not null,
    server_id text not null,
    admin_id text,
    made_at bigint not null,
    reason text,
    attempts_before text not null,
    solution_before text,
    attempts_after text not null,
    foreign key (round_id, event, member_id) references entries on delete cascade
  )`,
  "create index corrections_by_entry on corrections (round_id, event, member_id)",
  "create index corrections_by_member on corrections (server_id, member_id)",

  `create table posts (
    round_id bigint not null references rounds on delete cascade,
    part integer not null,
    due_at bigint not null,
    failures integer not null,
    sent_at bigint,
    primary key (round_id, part)
  )`,

  `create table handled (
    id text not null primary key,
    made_at bigint not null
  )`,
];
