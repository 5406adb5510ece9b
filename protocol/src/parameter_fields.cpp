#include <array>
#include <regista/protocol/parameter_fields.hpp>

namespace regista {
namespace {

// A field that gives no range is a share or a flag, from 0 to 1.
constexpr auto kServerParamFields = std::to_array<ParameterField<ServerParams>>({
    {"ball_size", &ServerParams::ball_size, 0.001, 1},
    {"ball_decay", &ServerParams::ball_decay, 0.01, 0.999},
    {"ball_rand", &ServerParams::ball_rand},
    {"ball_speed_max", &ServerParams::ball_speed_max, 0.01, 100},
    {"ball_accel_max", &ServerParams::ball_accel_max, 0.01, 100},
    {"player_rand", &ServerParams::player_rand},
    {"player_accel_max", &ServerParams::player_accel_max, 0.01, 100},
    {"min_dash_power", &ServerParams::min_dash_power, -1000, 0},
    {"max_dash_power", &ServerParams::max_dash_power, 1, 1000},
    {"dash_angle_step", &ServerParams::dash_angle_step, 0, 360},
    {"side_dash_rate", &ServerParams::side_dash_rate, 0.01, 10},
    {"back_dash_rate", &ServerParams::back_dash_rate, 0.01, 10},
    {"maxpower", &ServerParams::maxpower, 1, 1000},
    {"maxmoment", &ServerParams::maxmoment, 1, 360},
    {"maxneckang", &ServerParams::maxneckang, 0, 180},
    {"stamina_max", &ServerParams::stamina_max, 1, 1e6},
    {"stamina_capacity", &ServerParams::stamina_capacity, -1, 1e9},
    {"recover_init", &ServerParams::recover_init},
    {"recover_dec_thr", &ServerParams::recover_dec_thr},
    {"recover_dec", &ServerParams::recover_dec},
    {"recover_min", &ServerParams::recover_min},
    {"effort_dec_thr", &ServerParams::effort_dec_thr},
    {"effort_dec", &ServerParams::effort_dec},
    {"effort_inc_thr", &ServerParams::effort_inc_thr},
    {"effort_inc", &ServerParams::effort_inc},
    {"tackle_dist", &ServerParams::tackle_dist, 0.01, 100},
    {"tackle_width", &ServerParams::tackle_width, 0.01, 100},
    {"tackle_exponent", &ServerParams::tackle_exponent, 0.01, 100},
    {"foul_exponent", &ServerParams::foul_exponent, 0.01, 100},
    {"tackle_power_rate", &ServerParams::tackle_power_rate},
    {"max_tackle_power", &ServerParams::max_tackle_power, 0, 1000},
    {"tackle_rand_factor", &ServerParams::tackle_rand_factor, 0, 100},
    {"tackle_cycles", &ServerParams::tackle_cycles, 0, 1000},
    {"catchable_area_l", &ServerParams::catchable_area_l, 0, 100},
    {"catchable_area_w", &ServerParams::catchable_area_w, 0, 100},
    {"catch_ban_cycle", &ServerParams::catch_ban_cycle, 0, 1e6},
    {"goalie_max_moves", &ServerParams::goalie_max_moves, -1, 1e9},
    {"visible_distance", &ServerParams::visible_distance, 0, 1000},
    {"quantize_step", &ServerParams::quantize_step, 1e-6, 1},
    {"quantize_step_l", &ServerParams::quantize_step_l, 1e-6, 1},
    {"say_msg_size", &ServerParams::say_msg_size, 0, 1e6},
    {"half_time", &ServerParams::half_time, -1, 1e5},
    {"nr_normal_halfs", &ServerParams::nr_normal_halfs, 0, 100},
    {"extra_half_time", &ServerParams::extra_half_time, 0, 1e5},
    {"nr_extra_halfs", &ServerParams::nr_extra_halfs, 0, 100},
    {"penalty_shoot_outs", &ServerParams::penalty_shoot_outs},
    {"drop_ball_time", &ServerParams::drop_ball_time, -1, 1e9},
    {"pen_dist_x", &ServerParams::pen_dist_x, 0, 105},
    {"pen_max_goalie_dist_x", &ServerParams::pen_max_goalie_dist_x, 0, 105},
    {"pen_ready_wait", &ServerParams::pen_ready_wait, 0, 1e6},
    {"pen_taken_wait", &ServerParams::pen_taken_wait, 0, 1e6},
    {"pen_allow_mult_kicks", &ServerParams::pen_allow_mult_kicks},
    {"synch_mode", &ServerParams::synch_mode},
    {"simulator_step", &ServerParams::simulator_step, 1, 60000},
    {"synch_see_offset", &ServerParams::synch_see_offset, 0, 60000},
});

constexpr auto kPlayerTypeFields = std::to_array<ParameterField<PlayerType>>({
    {"player_speed_max", &PlayerType::player_speed_max, 0.01, 100},
    {"stamina_inc_max", &PlayerType::stamina_inc_max, 0, 1e6},
    {"player_decay", &PlayerType::player_decay, 0.01, 0.999},
    {"inertia_moment", &PlayerType::inertia_moment, 0, 100},
    {"dash_power_rate", &PlayerType::dash_power_rate, 1e-4, 1},
    {"player_size", &PlayerType::player_size, 0.01, 10},
    {"kickable_margin", &PlayerType::kickable_margin, 0.01, 10},
    {"kick_rand", &PlayerType::kick_rand},
    {"extra_stamina", &PlayerType::extra_stamina, 0, 1e6},
    {"effort_max", &PlayerType::effort_max, 0.01, 10},
    {"effort_min", &PlayerType::effort_min, 0.01, 10},
    {"kick_power_rate", &PlayerType::kick_power_rate, 1e-4, 1},
    {"foul_detect_probability", &PlayerType::foul_detect_probability},
    {"catchable_area_l_stretch", &PlayerType::catchable_area_l_stretch, 0.1, 10},
    {"dist_noise_rate", &PlayerType::dist_noise_rate},
    {"focus_dist_noise_rate", &PlayerType::focus_dist_noise_rate},
    {"land_dist_noise_rate", &PlayerType::land_dist_noise_rate},
    {"land_focus_dist_noise_rate", &PlayerType::land_focus_dist_noise_rate},
});

}  // namespace

std::span<const ParameterField<ServerParams>> serverParamFields() { return kServerParamFields; }
std::span<const ParameterField<PlayerType>> playerTypeFields() { return kPlayerTypeFields; }

}  // namespace regista
