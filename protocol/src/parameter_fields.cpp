#include <array>
#include <regista/protocol/parameter_fields.hpp>

namespace regista {
namespace {

constexpr auto kServerParamFields = std::to_array<ParameterField<ServerParams>>({
    {"ball_size", &ServerParams::ball_size},
    {"ball_decay", &ServerParams::ball_decay},
    {"ball_rand", &ServerParams::ball_rand},
    {"ball_speed_max", &ServerParams::ball_speed_max},
    {"ball_accel_max", &ServerParams::ball_accel_max},
    {"player_rand", &ServerParams::player_rand},
    {"player_accel_max", &ServerParams::player_accel_max},
    {"min_dash_power", &ServerParams::min_dash_power},
    {"max_dash_power", &ServerParams::max_dash_power},
    {"dash_angle_step", &ServerParams::dash_angle_step},
    {"side_dash_rate", &ServerParams::side_dash_rate},
    {"back_dash_rate", &ServerParams::back_dash_rate},
    {"maxpower", &ServerParams::maxpower},
    {"maxmoment", &ServerParams::maxmoment},
    {"maxneckang", &ServerParams::maxneckang},
    {"stamina_max", &ServerParams::stamina_max},
    {"stamina_capacity", &ServerParams::stamina_capacity},
    {"recover_init", &ServerParams::recover_init},
    {"recover_dec_thr", &ServerParams::recover_dec_thr},
    {"recover_dec", &ServerParams::recover_dec},
    {"recover_min", &ServerParams::recover_min},
    {"effort_dec_thr", &ServerParams::effort_dec_thr},
    {"effort_dec", &ServerParams::effort_dec},
    {"effort_inc_thr", &ServerParams::effort_inc_thr},
    {"effort_inc", &ServerParams::effort_inc},
    {"tackle_dist", &ServerParams::tackle_dist},
    {"tackle_width", &ServerParams::tackle_width},
    {"tackle_exponent", &ServerParams::tackle_exponent},
    {"foul_exponent", &ServerParams::foul_exponent},
    {"tackle_power_rate", &ServerParams::tackle_power_rate},
    {"max_tackle_power", &ServerParams::max_tackle_power},
    {"tackle_rand_factor", &ServerParams::tackle_rand_factor},
    {"tackle_cycles", &ServerParams::tackle_cycles},
    {"catchable_area_l", &ServerParams::catchable_area_l},
    {"catchable_area_w", &ServerParams::catchable_area_w},
    {"catch_ban_cycle", &ServerParams::catch_ban_cycle},
    {"goalie_max_moves", &ServerParams::goalie_max_moves},
    {"visible_distance", &ServerParams::visible_distance},
    {"quantize_step", &ServerParams::quantize_step},
    {"quantize_step_l", &ServerParams::quantize_step_l},
    {"say_msg_size", &ServerParams::say_msg_size},
    {"half_time", &ServerParams::half_time},
    {"nr_normal_halfs", &ServerParams::nr_normal_halfs},
    {"extra_half_time", &ServerParams::extra_half_time},
    {"nr_extra_halfs", &ServerParams::nr_extra_halfs},
    {"penalty_shoot_outs", &ServerParams::penalty_shoot_outs},
    {"drop_ball_time", &ServerParams::drop_ball_time},
    {"pen_dist_x", &ServerParams::pen_dist_x},
    {"pen_max_goalie_dist_x", &ServerParams::pen_max_goalie_dist_x},
    {"pen_ready_wait", &ServerParams::pen_ready_wait},
    {"pen_taken_wait", &ServerParams::pen_taken_wait},
    {"pen_allow_mult_kicks", &ServerParams::pen_allow_mult_kicks},
    {"synch_mode", &ServerParams::synch_mode},
    {"simulator_step", &ServerParams::simulator_step},
    {"synch_see_offset", &ServerParams::synch_see_offset},
});

constexpr auto kPlayerTypeFields = std::to_array<ParameterField<PlayerType>>({
    {"player_speed_max", &PlayerType::player_speed_max},
    {"stamina_inc_max", &PlayerType::stamina_inc_max},
    {"player_decay", &PlayerType::player_decay},
    {"inertia_moment", &PlayerType::inertia_moment},
    {"dash_power_rate", &PlayerType::dash_power_rate},
    {"player_size", &PlayerType::player_size},
    {"kickable_margin", &PlayerType::kickable_margin},
    {"kick_rand", &PlayerType::kick_rand},
    {"extra_stamina", &PlayerType::extra_stamina},
    {"effort_max", &PlayerType::effort_max},
    {"effort_min", &PlayerType::effort_min},
    {"kick_power_rate", &PlayerType::kick_power_rate},
    {"foul_detect_probability", &PlayerType::foul_detect_probability},
    {"catchable_area_l_stretch", &PlayerType::catchable_area_l_stretch},
    {"dist_noise_rate", &PlayerType::dist_noise_rate},
    {"focus_dist_noise_rate", &PlayerType::focus_dist_noise_rate},
    {"land_dist_noise_rate", &PlayerType::land_dist_noise_rate},
    {"land_focus_dist_noise_rate", &PlayerType::land_focus_dist_noise_rate},
});

}  // namespace

std::span<const ParameterField<ServerParams>> serverParamFields() { return kServerParamFields; }
std::span<const ParameterField<PlayerType>> playerTypeFields() { return kPlayerTypeFields; }

}  // namespace regista
